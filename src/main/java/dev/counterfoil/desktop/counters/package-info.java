/** The list of counters, and making, editing and archiving one. */
@NullMarked
package dev.counterfoil.desktop.counters;

import org.jspecify.annotations.NullMarked;
