/** What every layer needs of this computer's disks: replacing a file safely, and knowing what kind of place it is in. */
@NullMarked
package dev.counterfoil.disk;

import org.jspecify.annotations.NullMarked;
