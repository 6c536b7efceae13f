/** Turns CSV, xlsx, xls and ods files into rows of cells, in bounded memory. */
@NullMarked
package dev.counterfoil.exchange.formats;

import org.jspecify.annotations.NullMarked;
