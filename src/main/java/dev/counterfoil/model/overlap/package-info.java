/** Decides exactly whether two patterns can write the same text. */
@NullMarked
package dev.counterfoil.model.overlap;

import org.jspecify.annotations.NullMarked;
