/** Puts a number into a copy of the office's template, and finds that file again. */
@NullMarked
package dev.counterfoil.exchange.document;

import org.jspecify.annotations.NullMarked;
