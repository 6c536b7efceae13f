package dev.counterfoil.store.sql.engine.sqlserver;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.JdbcEngine;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.engine.SupportedEngine;
import dev.counterfoil.values.Engine;
import java.sql.Driver;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SQL Server's URLs and driver. */
public final class SqlServerEngine extends SupportedEngine {
    private static final Pattern DATABASE = Pattern.compile("(?i);database(?:Name)?=[^;]*");

    public SqlServerEngine() {
        super(Engine.SQL_SERVER, List.of("sqlserver"), "com.microsoft.sqlserver.jdbc.SQLServerDriver");
    }

    @Override
    public Dialect dialect(String url) {
        return new SqlServerDialect();
    }

    @Override
    public Inspector inspector() {
        return new SqlServerInspector();
    }

    @Override
    public Map<String, String> settings(JdbcUrl url, Driver driver, Duration waitLimit) {
        return Map.of("loginTimeout", Long.toString(JdbcEngine.connectSeconds(waitLimit)));
    }

    @Override
    public String place(JdbcUrl url) {
        Matcher database = DATABASE.matcher(url.text());
        return super.place(url) + (database.find() ? database.group() : "");
    }

    @Override
    public String choice(JdbcUrl url) {
        return url.only(';', "serverName|server", "instanceName", "portNumber|port");
    }

    @Override
    public Optional<Message> findTlsAdvice(String location, String detail) {
        return Optional.of(Message.of("database.sql-server-no-tls", location, detail));
    }
}
