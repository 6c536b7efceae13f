/** The window: its start, the main screen, and the lists of actions and parts that the sub-packages plug into. */
@NullMarked
package dev.counterfoil.desktop;

import org.jspecify.annotations.NullMarked;
