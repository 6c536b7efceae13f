/** The clerk's job: type a reference, press Enter, paste. */
@NullMarked
package dev.counterfoil.desktop.issue;

import org.jspecify.annotations.NullMarked;
