/** The commands that list, make, change, reset and link counters. */
@NullMarked
package dev.counterfoil.cli.counters;

import org.jspecify.annotations.NullMarked;
