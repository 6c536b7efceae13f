/** Checking a connection. */
@NullMarked
package dev.counterfoil.desktop.doctor;

import org.jspecify.annotations.NullMarked;
