/** Counters that other programs keep in the database: listing, mapping and linking them. */
@NullMarked
package dev.counterfoil.desktop.found;

import org.jspecify.annotations.NullMarked;
