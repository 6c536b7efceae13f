/** Judges what each column of a table is for, by the words of its heading and by what it holds. */
@NullMarked
package dev.counterfoil.exchange.columns;

import org.jspecify.annotations.NullMarked;
