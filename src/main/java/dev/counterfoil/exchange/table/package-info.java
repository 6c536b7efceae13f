/** Cells, rows, and the dates and words in them; and writing them as CSV or xlsx. */
@NullMarked
package dev.counterfoil.exchange.table;

import org.jspecify.annotations.NullMarked;
