package example;

import dev.counterfoil.model.RestartTransactionException;
import java.util.concurrent.Callable;

public final class Restarts {
    private Restarts() {}

    /** Call it from outside the transaction: {@code upToThree(() -> invoices.save(customer, user))}. */
    public static <T> T upToThree(Callable<T> transaction) throws Exception {
        for (int attempt = 1; ; attempt++) {
            try {
                return transaction.call();
            } catch (RestartTransactionException e) {
                if (attempt == 3) {
                    throw e;
                }
            }
        }
    }
}
