/** The command line: one class for each command and a sub-package for each group of them, listed in {@code Commands}. */
@NullMarked
package dev.counterfoil.cli;

import org.jspecify.annotations.NullMarked;
