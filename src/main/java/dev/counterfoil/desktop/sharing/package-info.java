/** Sharing this computer's book, inviting a colleague, and opening an invitation. */
@NullMarked
package dev.counterfoil.desktop.sharing;

import org.jspecify.annotations.NullMarked;
