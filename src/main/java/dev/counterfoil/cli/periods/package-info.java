/** The commands that account for a period, and close it. */
@NullMarked
package dev.counterfoil.cli.periods;

import org.jspecify.annotations.NullMarked;
