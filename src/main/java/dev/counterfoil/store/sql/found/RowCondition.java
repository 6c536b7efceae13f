package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.Message;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What must hold of a row for its program to read it. A row that it does not read cannot be linked, since the program
 * gives the same numbers from somewhere else.
 *
 * @param columns those of the row, or of its parent, that the test is given
 * @param traces what other tables say of the row, which the test is given too
 * @param test is given them by name and in lower case; NULL is empty, and what the database lacks is absent
 * @param listed whether a row that fails is still listed
 */
record RowCondition(
        List<String> columns,
        List<Trace> traces,
        Predicate<Map<String, String>> test,
        boolean listed,
        Message otherwise) {
    /**
     * A column of another table, known to the test as {@code table.column}.
     *
     * @param counted the condition on that table's rows, as {@code other}, whose count is the value, with {@code %s} for
     *     the row's key; or null if it only matters that the column is there
     */
    record Trace(String table, String column, @Nullable String counted) {}

    private static final Set<String> NO = Set.of("", "f", "false", "0", "n");
    private static final Set<String> YES = Set.of("t", "true", "1", "y");

    static final List<RowCondition> ODOO =
            odoo(having("use_date_range", NO, true, Message.of("found.odoo-date-range")));
    static final List<RowCondition> ODOO_RANGES =
            odoo(having("use_date_range", YES, false, Message.of("found.odoo-no-date-range")));

    static final List<RowCondition> IDEMPIERE =
            idempiere(row -> !countsApart(row), Message.of("found.idempiere-by-period"));
    static final List<RowCondition> IDEMPIERE_APART =
            idempiere(RowCondition::isKeyInUse, Message.of("found.idempiere-other-row"));

    static final List<RowCondition> ERPNEXT_RULE =
            List.of(having("disabled", NO, false, Message.of("found.erpnext-disabled")));

    /** Most rows of LedgerSMB's {@code defaults} are settings. */
    static final List<RowCondition> LEDGERSMB = List.of(new RowCondition(
            List.of(),
            List.of(),
            row -> row.getOrDefault("setting_key", "").matches("(?!business)\\w+number|entity_control|batch_cc"),
            false,
            Message.of("found.ledgersmb-setting")));

    /** A naming rule writes the date into its prefix between dots, and a series has it filled in. */
    static final List<RowCondition> ERPNEXT_SERIES = List.of(new RowCondition(
            List.of(),
            List.of(new Trace(
                    CounterLayout.NAMING_RULE,
                    "prefix",
                    "other.disabled = 0 AND %s LIKE REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(other.prefix,"
                            + " '.YYYY', '____'), '.YY', '__'), '.MM', '__'), '.DD', '__'), '.WW', '__'), '.', '')")),
            row -> row.getOrDefault("tabdocument naming rule.prefix", "0").equals("0"),
            true,
            Message.of("found.erpnext-by-rule")));

    private static List<RowCondition> odoo(RowCondition dateRanges) {
        return List.of(
                having("implementation", Set.of("no_gap"), false, Message.of("found.odoo-native")),
                having("active", YES, false, Message.of("found.odoo-archived")),
                new RowCondition(
                        List.of("code"),
                        List.of(
                                new Trace("account_move", "sequence_prefix", null),
                                new Trace("account_journal", "sequence_id", null)),
                        row -> !isLeftFromJournal(row),
                        true,
                        Message.of("found.odoo-journal")),
                dateRanges);
    }

    /** From version 14 an invoice follows the one before it, unless a module has given the journals their sequences back. */
    private static boolean isLeftFromJournal(Map<String, String> row) {
        return row.containsKey("account_move.sequence_prefix")
                && !row.containsKey("account_journal.sequence_id")
                && row.getOrDefault("code", "").matches("|account\\.(invoice|move).*");
    }

    private static List<RowCondition> idempiere(Predicate<Map<String, String>> isItsPlace, Message otherwise) {
        return List.of(
                having("IsActive", YES, false, Message.of("found.idempiere-unused")),
                having("IsAutoSequence", YES, false, Message.of("found.idempiere-unused")),
                new RowCondition(
                        List.of("StartNewYear", "StartNewMonth", "IsOrgLevelSequence", "Prefix", "Suffix"),
                        List.of(),
                        isItsPlace,
                        true,
                        otherwise));
    }

    /** Tells whether iDempiere keeps a sequence in AD_Sequence_No: by period, by organisation, or by a key in its text. */
    private static boolean countsApart(Map<String, String> row) {
        return isSet(row, "startnewyear")
                || isSet(row, "isorglevelsequence")
                || (row.getOrDefault("prefix", "") + row.getOrDefault("suffix", "")).contains("/k@");
    }

    /** A row stays behind when the sequence's settings change so that iDempiere looks under another key. */
    private static boolean isKeyInUse(Map<String, String> row) {
        if (!row.containsKey("startnewyear")) {
            return true;
        }
        String period = row.get("calendaryearmonth");
        String periods = !isSet(row, "startnewyear") ? "\\D*" : isSet(row, "startnewmonth") ? "\\d{6}" : "\\d{4}";
        return countsApart(row)
                && (period == null || period.matches(periods))
                && (isSet(row, "isorglevelsequence")
                        || row.getOrDefault("ad_org_id", "0").equals("0"));
    }

    private static boolean isSet(Map<String, String> row, String column) {
        return YES.contains(row.getOrDefault(column, ""));
    }

    private static RowCondition having(String column, Set<String> allowed, boolean listed, Message otherwise) {
        String name = column.toLowerCase(Locale.ROOT);
        return new RowCondition(
                List.of(column),
                List.of(),
                row -> !row.containsKey(name) || allowed.contains(row.get(name)),
                listed,
                otherwise);
    }
}
