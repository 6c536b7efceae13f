/** Reports, lists and exports. */
@NullMarked
package dev.counterfoil.exchange.report;

import org.jspecify.annotations.NullMarked;
