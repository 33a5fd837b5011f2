FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp \
 && npm install --prefix /opt/lastmove /tmp/lastmove-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/lastmove/node_modules /opt/lastmove/node_modules
RUN install -d -o node -g node /data
ENV PATH=/opt/lastmove/node_modules/.bin:$PATH NODE_ENV=production NO_COLOR=1 PORT=3000
USER node
# So that the default `--data data` is the volume, for `backup` and `restore` too.
WORKDIR /
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["lastmove"]
CMD ["serve", "--host", "0.0.0.0"]
