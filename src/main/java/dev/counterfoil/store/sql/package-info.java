/** A book in a SQL database: its rows, and the list of engines. */
@NullMarked
package dev.counterfoil.store.sql;

import org.jspecify.annotations.NullMarked;
