/** Roles as privileges of database logins. */
@NullMarked
package dev.counterfoil.store.sql.roles;

import org.jspecify.annotations.NullMarked;
