package example;

import dev.counterfoil.Counterfoil;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import javax.sql.DataSource;

public record JdbcInvoices(DataSource dataSource, Counterfoil book) {
    public String save(String customer) throws SQLException {
        try (Connection connection = dataSource.getConnection()) {
            connection.setAutoCommit(false);
            try (PreparedStatement insert = connection.prepareStatement("INSERT INTO invoice VALUES (?, ?)")) {
                String number = book.issue(connection, "invoices").number();
                insert.setString(1, number);
                insert.setString(2, customer);
                insert.executeUpdate();
                connection.commit();
                return number;
            } catch (SQLException | RuntimeException e) {
                connection.rollback();
                throw e;
            }
        }
    }
}
