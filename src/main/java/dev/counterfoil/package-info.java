/** Gapless numbers for invoices and other documents. Begin at {@link dev.counterfoil.Counterfoil}. */
@NullMarked
package dev.counterfoil;

import org.jspecify.annotations.NullMarked;
