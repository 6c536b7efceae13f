/** Files in and out: registers, exports, reports and backups. */
@NullMarked
package dev.counterfoil.exchange;

import org.jspecify.annotations.NullMarked;
