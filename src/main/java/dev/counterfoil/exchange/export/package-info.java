/** Writes a counter's history to a spreadsheet. */
@NullMarked
package dev.counterfoil.exchange.export;

import org.jspecify.annotations.NullMarked;
