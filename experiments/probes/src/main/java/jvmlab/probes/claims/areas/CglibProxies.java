package jvmlab.probes.claims.areas;

import java.sql.ResultSet;
import jvmlab.claim.Readings;
import org.springframework.cglib.proxy.Enhancer;
import org.springframework.cglib.proxy.MethodInterceptor;

/** A workload: asks Spring's CGLIB for many proxies of one type, with its cache on ({@code true}) or off. */
public final class CglibProxies {
    private static final int PROXIES = 1000;

    /** It has many methods, so that few proxy classes fill metaspace. */
    public abstract static class Rows implements ResultSet {}

    private CglibProxies() {}

    public static void main(String[] cache) {
        for (int made = 1; made <= PROXIES; made++) {
            Enhancer enhancer = new Enhancer();
            enhancer.setSuperclass(Rows.class);
            enhancer.setUseCache(Boolean.parseBoolean(cache[0]));
            enhancer.setCallback(
                    (MethodInterceptor) (self, method, arguments, proxy) -> proxy.invokeSuper(self, arguments));
            enhancer.create();
            Readings.put("proxies", made);
        }
    }
}
