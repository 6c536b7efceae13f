package dev.counterfoil.store.sql.engine.postgres;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What an SQL expression that calls {@code nextval} makes of the value.
 *
 * @param sequence the sequence's name, as the call spells it
 * @param late whether that name is looked up at each call, and so by the caller's search path
 * @param before the text that stands before the value in the result, or null if the value cannot be found in it again
 * @param digits how many digits the result has room for, or 0
 */
record NextvalCall(String sequence, boolean late, @Nullable String before, String after, int digits) {
    private static final String LITERAL = "'((?:[^']|'')*+)'";
    private static final String TYPE = "::\\s*(?:character varying|\\w+)(?:\\s*\\([\\d,]+\\))?";
    private static final Pattern CALL = Pattern.compile("(?i)(?:pg_catalog\\.)?nextval\\s*\\(\\s*(?:" + LITERAL
            + "\\s*(::\\s*\\w+\\s*)?|\\(" + LITERAL + "::text\\)::regclass)\\)");

    /** Stands for the call. */
    private static final String VALUE = "§";

    /** Outside literals, what changes no digit: casts, brackets and spaces. */
    private static final Pattern NOISE = Pattern.compile(
            "(" + LITERAL + ")|(?i:" + TYPE + "|\\bcast\\s*\\(|\\sas\\s+\\w+(?:\\s*\\(\\d+\\))?)|[()\\s]");

    /** The value as {@link #NOISE} leaves it: bare, padded by {@code lpad}, or formatted by {@code to_char}. */
    private static final Pattern WRITTEN =
            Pattern.compile("(?i)lpad§,(\\d{1,2})(?:,'[0 ]')?|to_char§,'(?:FM)?([09]{1,18})(?:FM)?'|§");

    private static final Pattern BEFORE =
            Pattern.compile("(?i)(?:coalescenew\\.[\\w\"]+,)?((?:" + LITERAL + "\\|\\|)*+)");
    private static final Pattern AFTER = Pattern.compile("((?:\\|\\|" + LITERAL + ")*+)");
    private static final Pattern COMMENT = Pattern.compile("(?s)(" + LITERAL + ")|--[^\\n]*|/\\*.*?\\*/");
    private static final Pattern ONE_EXPRESSION =
            Pattern.compile("(?is)(?:begin\\s+)?(?:select|return)\\s([^;]++);?(?:\\s*end;?)?");
    private static final String COLUMN = "new\\.(\"(?:[^\"]|\"\")+\"|\\w+)";
    private static final Pattern ASSIGNMENT = Pattern.compile("(?is)(?:^|;|\\b(?:begin|then|else|loop)\\b)\\s*(?:"
            + COLUMN + "\\s*:?=([^;]*)|select\\s([^;]*?)\\sinto\\s+" + COLUMN + "\\s*(?=;))");

    boolean writesLike(NextvalCall other) {
        return Objects.equals(before, other.before) && after.equals(other.after);
    }

    /** Returns the calls in an expression, such as a column's default. */
    static List<NextvalCall> in(String expression) {
        List<MatchResult> calls = CALL.matcher(expression).results().toList();
        String bare = NOISE.matcher(CALL.matcher(expression).replaceAll(VALUE)).replaceAll("$1");
        Matcher written = WRITTEN.matcher(bare);
        if (!written.find()) {
            return List.of();
        }
        Matcher before = BEFORE.matcher(bare.substring(0, written.start()));
        Matcher after = AFTER.matcher(bare.substring(written.end()));
        boolean readable = calls.size() == 1 && before.matches() && after.matches();
        int digits = calls.size() > 1
                ? 0
                : written.group(1) != null
                        ? Integer.parseInt(written.group(1))
                        : Objects.toString(written.group(2), "").length();
        return calls.stream()
                .map(call -> new NextvalCall(
                        Objects.toString(call.group(1), call.group(3)).replace("''", "'"),
                        !Objects.toString(call.group(2), "").contains("regclass"),
                        readable ? joined(before.group(1)) : null,
                        readable ? joined(after.group(1)) : "",
                        digits))
                .toList();
    }

    /** Returns the calls in a function. What it makes of them is only known if it is one expression, and {@code alone} in a default. */
    static List<NextvalCall> inFunction(String body, boolean alone) {
        String code = COMMENT.matcher(body).replaceAll("$1").strip();
        Matcher one = ONE_EXPRESSION.matcher(code);
        return in(alone && one.matches() ? one.group(1) : "unknown " + code);
    }

    /** Returns the calls whose results a trigger's function puts into columns of the new row, each with that column. */
    static List<Map.Entry<String, NextvalCall>> inTrigger(String body) {
        return ASSIGNMENT
                .matcher(COMMENT.matcher(body).replaceAll("$1"))
                .results()
                .flatMap(set -> in(Objects.toString(set.group(2), set.group(3))).stream()
                        .map(call -> Map.entry(
                                identifiers(Objects.toString(set.group(1), set.group(4)))
                                        .get(0),
                                call)))
                .toList();
    }

    /** Returns the parts of a name such as {@code shop."Orders"}, as the catalogue spells them. */
    static List<String> identifiers(String name) {
        return Pattern.compile("\"((?:[^\"]|\"\")+)\"|[^.\\s]+")
                .matcher(name)
                .results()
                .map(part -> part.group(1) != null
                        ? part.group(1).replace("\"\"", "\"")
                        : part.group().toLowerCase(Locale.ROOT))
                .toList();
    }

    private static String joined(String literals) {
        return Pattern.compile(LITERAL)
                .matcher(literals)
                .results()
                .map(literal -> literal.group(1).replace("''", "'"))
                .collect(Collectors.joining());
    }
}
