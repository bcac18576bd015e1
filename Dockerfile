# Any Debian image with Node in /usr/local will do.
ARG BASE=node:24-bookworm-slim

FROM ${BASE} AS build
# For better-sqlite3, where it has no prebuilt binary.
RUN apt-get update && apt-get install -y --no-install-recommends python3 make g++
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts && npm_config_nodedir=/usr/local npm rebuild better-sqlite3
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts \
 && cd node_modules/better-sqlite3 && rm -rf deps build/Release/obj* build/Release/*.a

FROM ${BASE}
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
RUN chmod +x /app/dist/server/chompduel-server.js \
 && ln -s /app/dist/server/chompduel-server.js /usr/local/bin/chompduel-server \
 && install -d -o 1000 -g 1000 /data
ENV CHOMPDUEL_DATA=/data CHOMPDUEL_HOST=0.0.0.0 CHOMPDUEL_PORT=8080
USER 1000:1000
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["node", "-e", "\
  const { CHOMPDUEL_PORT: port, CHOMPDUEL_BASE_PATH: base = '' } = process.env; \
  const path = [...base.split('/').filter(Boolean), 'healthz'].join('/'); \
  fetch(`http://127.0.0.1:${port}/${path}`).then(({ ok }) => process.exit(ok ? 0 : 1));"]
# No shell comes between, so the server itself gets SIGTERM. It ends within Docker's ten seconds.
ENTRYPOINT ["chompduel-server"]
CMD ["serve"]
