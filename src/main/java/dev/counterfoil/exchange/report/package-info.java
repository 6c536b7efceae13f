/** The report that an auditor can file: every number accounted for. */
@NullMarked
package dev.counterfoil.exchange.report;

import org.jspecify.annotations.NullMarked;
