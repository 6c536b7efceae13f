package dev.counterfoil.exchange.table;

/** What comes first in a date such as 01/02/2025. */
public enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST
}
