/** The list of a counter's numbers as they stand now. Part of the API. */
@NullMarked
package dev.counterfoil.model.numbers;

import org.jspecify.annotations.NullMarked;
