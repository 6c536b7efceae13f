/** A private PostgreSQL on this computer, into which the embedded book moves to be shared. */
@NullMarked
package dev.counterfoil.sharing.host;

import org.jspecify.annotations.NullMarked;
