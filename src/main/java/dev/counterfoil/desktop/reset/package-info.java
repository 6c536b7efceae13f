/** Setting a period's next value, on the record. */
@NullMarked
package dev.counterfoil.desktop.reset;

import org.jspecify.annotations.NullMarked;
