package dev.counterfoil.ledger;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.sql.SqlStore;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;

/** A real store whose transactions a test can hold up or break, just before they begin and just after they commit. */
final class WatchedStore {
    final AtomicInteger commits = new AtomicInteger();
    volatile Runnable before = () -> {};
    volatile Runnable after = () -> {};

    Book ledger(DataSource database, Options options) {
        Store store = SqlStore.open(database, options);
        return new Book(
                (Store) Proxy.newProxyInstance(
                        Store.class.getClassLoader(), new Class<?>[] {Store.class}, (proxy, method, arguments) -> {
                            boolean writes = method.getName().equals("write");
                            if (writes) {
                                before.run();
                            }
                            try {
                                Object result = method.invoke(store, arguments);
                                if (writes) {
                                    commits.incrementAndGet();
                                    after.run();
                                }
                                return result;
                            } catch (InvocationTargetException e) {
                                throw e.getCause();
                            }
                        }),
                options);
    }

    static Runnable once(Runnable action) {
        AtomicBoolean done = new AtomicBoolean();
        return () -> {
            if (!done.getAndSet(true)) {
                action.run();
            }
        };
    }

    static Runnable failing(StoreFailure.Kind kind) {
        return () -> {
            throw new StoreFailure(kind, Message.plain("The line was cut."), null);
        };
    }
}
