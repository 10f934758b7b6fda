/** How a request for a class travels between loaders, and what that makes visible. */
package jvmlab.probes.claims.delegation;
