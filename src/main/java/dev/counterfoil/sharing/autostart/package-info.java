/** Each system's way to run a command from the user's login on. */
@NullMarked
package dev.counterfoil.sharing.autostart;

import org.jspecify.annotations.NullMarked;
