/** The list of a counter's numbers as they stand now, and what is done to them. */
@NullMarked
package dev.counterfoil.desktop.numbers;

import org.jspecify.annotations.NullMarked;
