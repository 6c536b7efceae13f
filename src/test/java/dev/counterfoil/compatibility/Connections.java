package dev.counterfoil.compatibility;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.util.function.Consumer;
import javax.sql.DataSource;

/** Data sources for tests. */
final class Connections {
    private Connections() {}

    /** Returns a data source that lends one connection again and again, and notes the calls made on it. */
    static DataSource lending(Connection connection, Consumer<String> calls) {
        Connection lent = (Connection) Proxy.newProxyInstance(
                Connections.class.getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, arguments) -> {
                    calls.accept(
                            method.getName().equals("prepareStatement") ? arguments[0].toString() : method.getName());
                    try {
                        return method.getName().equals("close") ? null : method.invoke(connection, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
        return (DataSource) Proxy.newProxyInstance(
                Connections.class.getClassLoader(),
                new Class<?>[] {DataSource.class},
                (proxy, method, arguments) -> lent);
    }
}
