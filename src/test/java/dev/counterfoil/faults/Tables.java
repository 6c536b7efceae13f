package dev.counterfoil.faults;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a database holds, read with plain JDBC. */
record Tables(List<Row> counters, List<Row> periods, List<Row> entries) {
    record Row(Map<String, String> columns) {
        String text(String column) {
            if (!columns.containsKey(column)) {
                throw new IllegalArgumentException("There is no column " + column);
            }
            return columns.get(column);
        }

        long number(String column) {
            return Long.parseLong(text(column));
        }
    }

    static Tables read(Site site) throws SQLException {
        try (Connection connection = site.connect()) {
            return new Tables(
                    rows(connection, "SELECT * FROM counterfoil_counter"),
                    rows(connection, "SELECT * FROM counterfoil_period"),
                    rows(connection, "SELECT * FROM counterfoil_entry ORDER BY counter_id, entry_no"));
        }
    }

    List<Row> entriesOf(Row counter) {
        return belongingTo(counter, entries);
    }

    List<Row> periodsOf(Row counter) {
        return belongingTo(counter, periods);
    }

    private static List<Row> belongingTo(Row counter, List<Row> rows) {
        return rows.stream()
                .filter(row -> row.number("counter_id") == counter.number("id"))
                .toList();
    }

    private static List<Row> rows(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            List<String> names = new ArrayList<>();
            for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                names.add(result.getMetaData().getColumnLabel(i).toLowerCase(Locale.ROOT));
            }
            List<Row> rows = new ArrayList<>();
            while (result.next()) {
                Map<String, String> columns = new LinkedHashMap<>();
                for (int i = 0; i < names.size(); i++) {
                    columns.put(names.get(i), result.getString(i + 1));
                }
                rows.add(new Row(columns));
            }
            return rows;
        }
    }
}
