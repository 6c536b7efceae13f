/** The checks of a connection. */
@NullMarked
package dev.counterfoil.store.sql.doctor;

import org.jspecify.annotations.NullMarked;
