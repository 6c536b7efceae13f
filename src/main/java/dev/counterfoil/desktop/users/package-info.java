/** Giving database logins their roles. */
@NullMarked
package dev.counterfoil.desktop.users;

import org.jspecify.annotations.NullMarked;
