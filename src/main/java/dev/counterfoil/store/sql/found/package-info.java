/** The counters, tables and columns that other programs keep in a database. */
@NullMarked
package dev.counterfoil.store.sql.found;

import org.jspecify.annotations.NullMarked;
