/** A book in a SQL database: the transaction, the schema, and one small dialect for each engine. */
@NullMarked
package dev.counterfoil.store.sql;

import org.jspecify.annotations.NullMarked;
