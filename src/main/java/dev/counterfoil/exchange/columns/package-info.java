/** Tells what the columns and rows of a table hold. */
@NullMarked
package dev.counterfoil.exchange.columns;

import org.jspecify.annotations.NullMarked;
