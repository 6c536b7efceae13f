/** Lists of invoices in files: to import, to compare with the history, or to be given numbers. */
@NullMarked
package dev.counterfoil.exchange.register;

import org.jspecify.annotations.NullMarked;
