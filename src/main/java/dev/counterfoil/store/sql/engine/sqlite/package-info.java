/** SQLite. */
@NullMarked
package dev.counterfoil.store.sql.engine.sqlite;

import org.jspecify.annotations.NullMarked;
