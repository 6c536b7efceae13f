/** The commands that take numbers and change what they stand for. */
@NullMarked
package dev.counterfoil.cli.numbers;

import org.jspecify.annotations.NullMarked;
