/** The command line: one class for each command, listed in {@code Commands}. */
@NullMarked
package dev.counterfoil.cli;

import org.jspecify.annotations.NullMarked;
