/** Reads and writes tables as CSV and xlsx, as people really save them. */
@NullMarked
package dev.counterfoil.exchange.table;

import org.jspecify.annotations.NullMarked;
