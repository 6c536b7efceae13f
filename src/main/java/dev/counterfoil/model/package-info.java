/** Values and their rules. Together with {@link dev.counterfoil.Counterfoil}, this package is the library's API. */
@NullMarked
package dev.counterfoil.model;

import org.jspecify.annotations.NullMarked;
