package dev.counterfoil.store.sql.engine.postgres;

import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.found.FilledColumn;
import dev.counterfoil.store.sql.found.ForeignColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the columns that PostgreSQL's sequences fill: the one that owns a sequence, and each whose default calls it, directly or through a function, or whose trigger does. */
final class PostgresFills {
    /** What {@link Column#read} reads, of an attribute {@code a} of a table {@code t} in a schema {@code n}. */
    private static final String COLUMN = """
            n.nspname, t.relname, a.attname,
                   format_type(COALESCE(NULLIF(y.typbasetype, 0), y.oid), GREATEST(y.typtypmod, a.atttypmod)),
                   t.relkind = 'r' AND t.relhassubclass""";

    private static final String JOINS = """
            JOIN pg_type y ON y.oid = a.atttypid
            JOIN pg_class t ON t.oid = a.attrelid AND t.relkind IN ('r', 'p') AND t.relpersistence <> 't'
            JOIN pg_namespace n ON n.oid = t.relnamespace""";

    private static final String OWNED = """
            SELECT %s, d.objid, a.atthasdef FROM pg_depend d
            JOIN pg_sequence s ON s.seqrelid = d.objid
            JOIN pg_attribute a ON a.attrelid = d.refobjid AND a.attnum = d.refobjsubid
            %s
            WHERE d.classid = 'pg_class'::regclass AND d.refclassid = 'pg_class'::regclass AND d.deptype IN ('a', 'i')""".formatted(COLUMN, JOINS);

    /** Asked with no table, {@code pg_get_expr} takes no lock, but fails on the expression of a generated column. A partition is read with its table. */
    private static final String DEFAULTS = """
            SELECT * FROM (
                SELECT %s, CASE WHEN a.attgenerated = '' THEN pg_get_expr(COALESCE(f.adbin, y.typdefaultbin), 0) END AS expression
                FROM (SELECT adrelid, adnum, adbin FROM pg_attrdef
                      UNION ALL
                      SELECT attrelid, attnum, NULL FROM pg_attribute
                      WHERE NOT atthasdef AND atttypid = ANY (ARRAY(SELECT oid FROM pg_type WHERE typdefaultbin IS NOT NULL))) f
                JOIN pg_attribute a ON a.attrelid = f.adrelid AND a.attnum = f.adnum
                %s
                WHERE NOT t.relispartition OR NOT EXISTS (
                    SELECT 1 FROM pg_inherits i JOIN pg_attribute p ON p.attrelid = i.inhparent
                    WHERE i.inhrelid = t.oid AND p.attname = a.attname AND p.atthasdef)
                ORDER BY t.oid, a.attnum) defaults
            WHERE expression LIKE '%%nextval(%%'""".formatted(COLUMN, JOINS);

    /** Defaults that reach a sequence through a function of the user's. */
    private static final String FUNCTIONS = """
        SELECT %s, p.prosrc, pg_get_expr(f.adbin, 0) ~ '^[^(]+[(][)]$' FROM pg_depend d
        JOIN pg_proc p ON p.oid = d.refobjid AND p.prosrc ILIKE '%%nextval%%'
        JOIN pg_attrdef f ON f.oid = d.objid
        JOIN pg_attribute a ON a.attrelid = f.adrelid AND a.attnum = f.adnum AND a.attgenerated = ''
        %s
        WHERE d.classid = 'pg_attrdef'::regclass AND d.refclassid = 'pg_proc'::regclass""".formatted(COLUMN, JOINS);

    /** The type 7 is that of a trigger before each row's INSERT. A partition's copy of one has a parent, from PostgreSQL 13 on. */
    private static final String TRIGGERS = """
            SELECT %s, p.prosrc FROM pg_trigger g
            JOIN pg_proc p ON p.oid = g.tgfoid AND p.prosrc ILIKE '%%nextval%%'
            JOIN pg_attribute a ON a.attrelid = g.tgrelid AND a.attnum > 0 AND strpos(lower(p.prosrc), lower(a.attname)) > 0
            %s
            WHERE g.tgtype & 7 = 7 AND g.tgenabled <> 'D' AND COALESCE(to_jsonb(g) ->> 'tgparentid', '0') = '0'""".formatted(COLUMN, JOINS);

    private static final Pattern NUMBER = Pattern.compile("smallint|integer|bigint|numeric.*");
    private static final Pattern TEXT = Pattern.compile("text|character(?: varying)?(?:\\((\\d+)\\))?");

    /** A sequence as calls name it; {@code visible} if this session's search path finds it without its schema. */
    record Known(long id, String schema, String name, boolean visible) {}

    private record Column(ForeignTable table, String name, String type, boolean inherited) {
        static Column read(ResultSet row, @Nullable String ownSchema) throws SQLException {
            return new Column(
                    ForeignTable.in(row.getString(1), row.getString(2), ownSchema, false),
                    row.getString(3),
                    row.getString(4),
                    row.getBoolean(5));
        }

        FilledColumn filledBy(NextvalCall call) {
            String before = call.before();
            int around = before == null ? 0 : before.length() + call.after().length();
            if (NUMBER.matcher(type).matches() && before != null && around == 0) {
                return new FilledColumn(table, name, type, ForeignColumn.max(type), null, false, inherited);
            }
            Matcher text = TEXT.matcher(type);
            boolean readable = text.matches() && before != null;
            int digits = call.digits() > 0
                    ? call.digits()
                    : readable && text.group(1) != null ? Integer.parseInt(text.group(1)) - around : 0;
            String form = readable ? Pattern.quote(before) + " *(\\d{1,18})" + Pattern.quote(call.after()) : null;
            return new FilledColumn(
                    table, name, type, ForeignColumn.max("NUMERIC", digits), form, !readable, inherited);
        }
    }

    private final Map<String, List<Known>> byName;
    private final Map<Column, Map<Long, NextvalCall>> calls = new LinkedHashMap<>();

    private PostgresFills(List<Known> sequences) {
        byName = sequences.stream().collect(Collectors.groupingBy(Known::name));
    }

    /** Returns the columns by the id of their sequence. */
    static Map<Long, List<FilledColumn>> read(SqlSession sql, @Nullable String own, List<Known> sequences) {
        PostgresFills found = new PostgresFills(sequences);
        sql.stream(DEFAULTS, row -> {
            Column column = Column.read(row, own);
            NextvalCall.in(row.getString(6)).forEach(call -> found.add(column, call));
        });
        sql.stream(FUNCTIONS, row -> {
            Column column = Column.read(row, own);
            NextvalCall.inFunction(row.getString(6), row.getBoolean(7)).forEach(call -> found.add(column, call));
        });
        sql.stream(TRIGGERS, row -> {
            Column column = Column.read(row, own);
            NextvalCall.inTrigger(row.getString(6)).stream()
                    .filter(set -> set.getKey().equals(column.name))
                    .forEach(set -> found.add(column, set.getValue()));
        });
        Map<Long, List<FilledColumn>> fills = new HashMap<>();
        found.calls.forEach((column, bySequence) -> bySequence.forEach((id, call) -> {
            // Where several sequences write alike into one column, no value tells whose it is.
            boolean shared =
                    bySequence.values().stream().filter(call::writesLike).count() > 1;
            fills.computeIfAbsent(id, unused -> new ArrayList<>()).add(column.filledBy(shared ? plain(false) : call));
        }));
        sql.stream(OWNED, row -> {
            Column column = Column.read(row, own);
            Map<Long, NextvalCall> callers = found.calls.getOrDefault(column, Map.of());
            if (!callers.containsKey(row.getLong(6))) {
                fills.computeIfAbsent(row.getLong(6), unused -> new ArrayList<>())
                        .add(column.filledBy(plain(callers.isEmpty() && !row.getBoolean(7))));
            }
        });
        return fills;
    }

    private static NextvalCall plain(boolean readable) {
        return new NextvalCall("", false, readable ? "" : null, "", 0);
    }

    /** The application's search path is not known, and most likely finds the sequence beside the table. */
    private void add(Column column, NextvalCall call) {
        List<String> parts = NextvalCall.identifiers(call.sequence());
        List<Known> named = parts.isEmpty() ? List.of() : byName.getOrDefault(parts.get(parts.size() - 1), List.of());
        String schema = parts.size() > 1 ? parts.get(parts.size() - 2) : call.late() ? column.table.schema() : null;
        Stream.concat(
                        named.stream().filter(known -> known.schema.equals(schema)),
                        named.stream().filter(known -> known.visible && parts.size() == 1))
                .findFirst()
                .ifPresent(known -> calls.computeIfAbsent(column, unused -> new LinkedHashMap<>())
                        .merge(known.id, call, (one, other) -> one.writesLike(other) ? one : plain(false)));
    }
}
