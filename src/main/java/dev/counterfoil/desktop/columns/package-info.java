/** A counter's own columns: defining them, and showing and typing their values. */
@NullMarked
package dev.counterfoil.desktop.columns;

import org.jspecify.annotations.NullMarked;
