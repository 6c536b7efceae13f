/** A counter's periods: what became of each value, and its pace. */
@NullMarked
package dev.counterfoil.desktop.periods;

import org.jspecify.annotations.NullMarked;
